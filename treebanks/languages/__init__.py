"""What is particular to Greek, to Latin and to any other language."""
