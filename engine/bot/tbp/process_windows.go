package tbp

import (
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startTethered starts a command in a job, which the processes that it starts join too. Windows ends a job when its
// handle closes: at the call of kill, or with this program.
func startTethered(cmd *exec.Cmd) (kill func(), err error) {
	// The game has closed its own console, so Windows would open one for the bot.
	cmd.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return func() { _ = cmd.Process.Kill() }, nil
	}
	// If the process cannot be put into the job it plays all the same, and kill ends it alone.
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	_ = cmd.Process.WithHandle(func(process uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(process)) })
	return func() {
		_ = cmd.Process.Kill()
		_ = windows.CloseHandle(job)
	}, nil
}
