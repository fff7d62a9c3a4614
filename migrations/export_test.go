package migrations

// ApplyFiles is Apply for other migrations than the embedded ones.
var ApplyFiles = apply

// Files are the embedded migrations.
var Files = files
