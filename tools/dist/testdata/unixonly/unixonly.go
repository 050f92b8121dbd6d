// Package unixonly does not compile for Windows.
package unixonly

import "syscall"

func signal() syscall.Signal { return syscall.SIGUSR1 }
