// Package terms makes points and scalars for the tests and the benchmark, on any of the curves.
package terms

import (
	"math/big"
	"math/rand/v2"
)

// Point is what they need of a *G1Affine.
type Point[A any] interface {
	*A
	Add(*A, *A) *A
	Marshal() []byte
	Neg(*A) *A
	ScalarMultiplicationBase(*big.Int) *A
}

// Scalar is what they need of an *fr.Element.
type Scalar[S any] interface {
	*S
	Marshal() []byte
	SetBytes([]byte) *S
	SetInt64(int64) *S
}

// Make gives distinct points and uniform scalars, the same on each run.
func Make[A, S any, PA Point[A], PS Scalar[S]](count int) ([]A, []S) {
	points, scalars := make([]A, count), make([]S, count)
	random := rand.NewChaCha8([32]byte{})
	var g, p A
	PA(&g).ScalarMultiplicationBase(big.NewInt(1))
	for i := range count {
		PA(&p).Add(&p, &p)
		points[i] = *PA(&p).Add(&p, &g)
		var bytes [64]byte
		_, _ = random.Read(bytes[:]) // It never fails.
		PS(&scalars[i]).SetBytes(bytes[:])
	}
	return points, scalars
}
