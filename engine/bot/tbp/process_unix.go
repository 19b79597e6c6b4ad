//go:build unix

package tbp

import (
	"os/exec"
	"syscall"
)

// isolate gives a command its own process group, so that killing it ends what a wrapper script started too.
func isolate(cmd *exec.Cmd) (kill func()) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
