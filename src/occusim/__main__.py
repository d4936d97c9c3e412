from occusim.cli import main

main(prog_name="occusim")
