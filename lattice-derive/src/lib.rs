//! Derives the lattice traits of tarski-lattice for structs.
