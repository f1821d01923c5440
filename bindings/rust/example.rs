//! Commits to a polynomial as KZG does, under a toy setup whose secret is known.

// A project of your own has these crates under their real names.
use {bls12_381_06 as ark_bls12_381, ec_06 as ark_ec, ff_06 as ark_ff};

use ark_bls12_381::{Fr, G1Projective};
use ark_ec::{PrimeGroup, ScalarMul};
use ark_ff::Field;

fn main() -> Result<(), eccel::Error> {
    let (g, secret) = (G1Projective::generator(), Fr::from(0x5eed));
    let powers: Vec<Fr> = (0..64).map(|i| secret.pow([i])).collect();
    let setup = g.batch_mul(&powers);
    let coefficients: Vec<Fr> = (1..=64).map(Fr::from).collect();

    // In place of G1Projective::msm(&setup, &coefficients):
    let commitment = eccel::msm(&setup, &coefficients)?;

    // A prover that commits often loads its setup once.
    let bases = eccel::Bases::new(&setup)?;
    assert_eq!(bases.msm(&coefficients)?, commitment);

    let value: Fr = powers.iter().zip(&coefficients).map(|(x, c)| *x * c).sum();
    assert_eq!(commitment, g * value);
    println!("The commitment is {commitment}");
    Ok(())
}
