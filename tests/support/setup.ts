import fc from "fast-check";

// One seed, so that a failure is the same failure on every machine. FC_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1909) });

// These tests reach no network, and each command that they start would parse the certificates.
delete process.env.NODE_EXTRA_CA_CERTS;
