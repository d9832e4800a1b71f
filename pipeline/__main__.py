from lemmaspace.pipeline.cli import main

main()
