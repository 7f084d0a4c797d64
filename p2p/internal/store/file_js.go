package store

import "syscall"

var diskFull = []error{syscall.ENOSPC}

func syncDir(string) error { return nil }
