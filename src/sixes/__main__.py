from sixes.cli import main

main()
