"""Nine Men's Morris: the rules, a computer opponent and a coach."""
