package cluster

import "fmt"

const downloadNeeds = "glibc 2.36 or later"

func installCommand(major int) string {
	if major == anyMajor {
		return "sudo apt-get install postgresql"
	}
	return fmt.Sprintf("sudo apt-get install postgresql-%d", major)
}

var systemSettings []string

// pathForOtherUser names the data folder by the descriptor that the child
// inherits. That works below a folder that its user cannot enter, such as
// /root, without opening that folder to anybody.
func pathForOtherUser(string) string { return "/proc/self/fd/4" }
