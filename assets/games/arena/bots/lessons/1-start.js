// Your tank runs this code five times a second.
