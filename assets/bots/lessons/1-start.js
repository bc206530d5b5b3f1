// This code runs five times a second. Write below this line.
