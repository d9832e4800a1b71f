"""Settings, downloads, stages, the command line, the report and the explorer. Only this package prints or exits."""
