"""What spaces and taggers are asked, and how their answers are scored."""
