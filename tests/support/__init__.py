"""What the tests share: real servers, and the programs that they need."""
