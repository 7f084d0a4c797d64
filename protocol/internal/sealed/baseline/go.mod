// A module of its own keeps kyber out of the product's requirements.
module lupus/protocol/internal/sealed/baseline

go 1.26.8

require (
	github.com/drand/kyber v1.3.3
	lupus v0.0.0
)

require (
	filippo.io/edwards25519 v1.2.0 // indirect
	github.com/gtank/ristretto255 v0.2.0 // indirect
	go.dedis.ch/fixbuf v1.0.3 // indirect
	golang.org/x/crypto v0.59.0 // indirect
	golang.org/x/sys v0.50.0 // indirect
)

replace lupus => ../../../..
