// Commits to a polynomial as KZG does, under a toy setup whose secret is known.
package main

import (
	"fmt"
	"log"
	"math/big"

	"eccel"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
)

func main() {
	_, _, g, _ := bn254.Generators()
	secret, power := fr.NewElement(0x5eed), fr.One()
	var powers, coefficients fr.Vector
	for i := range uint64(64) {
		powers, coefficients = append(powers, power), append(coefficients, fr.NewElement(i+1))
		power.Mul(&power, &secret)
	}
	setup := bn254.BatchScalarMultiplicationG1(&g, powers)

	// In place of commitment.MultiExp(setup, coefficients, ecc.MultiExpConfig{}):
	var commitment bn254.G1Affine
	if err := eccel.BN254.MultiExp(&commitment, setup, coefficients, ecc.MultiExpConfig{}); err != nil {
		log.Fatal(err)
	}

	// A prover that commits often loads its setup once.
	bases, err := eccel.BN254.NewBases(setup, eccel.BasesConfig{})
	if err != nil {
		log.Fatal(err)
	}
	defer bases.Close()
	var again, expected bn254.G1Affine
	if err := bases.MultiExp(&again, coefficients, ecc.MultiExpConfig{}); err != nil {
		log.Fatal(err)
	}

	value := powers.InnerProduct(coefficients)
	expected.ScalarMultiplicationBase(value.BigInt(new(big.Int)))
	if commitment != expected || again != expected {
		log.Fatal("the commitment is wrong")
	}
	fmt.Println("The commitment is", &commitment)
}
