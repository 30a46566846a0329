"""The parts of the kit, declared alike: renders them in memory, and publishes them safely."""
