from rsprint.cli import main

main()
