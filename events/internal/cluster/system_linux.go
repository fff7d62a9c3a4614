package cluster

const installCommand = "sudo apt-get install postgresql"

var systemSettings []string

// pathForOtherUser names the data folder by the descriptor that the child
// inherits. That works below a folder that its user cannot enter, such as
// /root, without opening that folder to anybody.
func pathForOtherUser(string) string { return "/proc/self/fd/4" }
