package server

import (
	"errors"
	"net"

	"golang.org/x/sys/windows"
)

const errRefused = windows.WSAECONNREFUSED

// listenPrivately replaces the rights that the socket has from its folder by this user's alone.
func listenPrivately(path string) (net.Listener, error) {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return nil, err
	}
	descriptor, err := windows.SecurityDescriptorFromString("D:P(A;;GA;;;" + user.User.Sid.String() + ")")
	if err != nil {
		return nil, err
	}
	rights, _, err := descriptor.DACL()
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("unix", path)
	if err != nil {
		return nil, err
	}
	const parts = windows.DACL_SECURITY_INFORMATION | windows.PROTECTED_DACL_SECURITY_INFORMATION
	if err := windows.SetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, parts, nil, nil, rights, nil); err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	return listener, nil
}
