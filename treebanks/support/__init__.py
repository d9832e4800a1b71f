"""Storage, tables, errors and kernels: nothing about language."""
