package server

import "golang.org/x/sys/windows"

// Winsock has numbers of its own, which syscall.EADDRINUSE does not match.
const errAddrInUse = windows.WSAEADDRINUSE
