# This repository is itself a club, which publishes the example games. `nightpost init .` gives it a mailbox.
format: 1
name: Nightpost
