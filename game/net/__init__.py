"""Play across a network. The host runs the only world; the guest sends commands and draws what he is sent."""
