package eccel

import (
	"errors"
	"fmt"
)

// ErrClosed is the error of a sum over bases that have been closed.
var ErrClosed = errors.New("eccel: the bases are closed")

// LengthError says that the numbers of points and of scalars do not fit.
type LengthError struct {
	Points, Scalars int
}

func (e *LengthError) Error() string {
	return fmt.Sprintf("eccel: there are %d points, but %d scalars", e.Points, e.Scalars)
}

// PointError names the first bad point. It wraps the reason.
type PointError struct {
	Index  int
	Status Status
}

func (e *PointError) Error() string {
	return fmt.Sprintf("eccel: points[%d]: %s", e.Index, e.Status.text())
}

func (e *PointError) Unwrap() error {
	return e.Status
}

// Status is the C library's reason for a failure, with its number in eccel/status.h.
type Status int

func (s Status) Error() string {
	return "eccel: " + s.text()
}
