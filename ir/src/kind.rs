//! The built-in kinds of fact.

use crate::Claim;

macro_rules! kinds {
    ($($kind:ident $name:literal $claims:pat,)*) => {
        /// A built-in kind of fact. Unlike [`Claim`] it is exhaustive, so that a crate which must
        /// know every kind does not compile until it knows a new one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "their claims explain them")]
        #[doc(hidden)] // Not part of the API.
        pub enum ClaimKind {
            $($kind,)*
        }

        impl ClaimKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// What commands and JSON call it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }
        }

        impl Claim {
            /// Its kind, unless it is a user's.
            #[doc(hidden)] // Not part of the API.
            pub fn built_in_kind(&self) -> Option<ClaimKind> {
                use Claim::*;
                match self {
                    $($claims => Some(ClaimKind::$kind),)*
                    Custom { .. } => None,
                }
            }

            /// The name of the claim's kind, as commands and JSON spell it.
            pub fn kind(&self) -> &'static str {
                use Claim::*;
                match self {
                    $($claims => $name,)*
                    Custom { kind, .. } => kind,
                }
            }
        }
    };
}

kinds! {
    Liveness "liveness" Dead | DeadEdge(_),
    UndefinedBehaviour "undefined-behaviour" UndefinedBehaviour(_),
    NoReturn "noreturn" NoReturn,
    NoUnwind "nounwind" NoUnwind,
    NoSync "nosync" NoSync,
    NoFree "nofree" NoFree,
    NoRecurse "norecurse" NoRecurse,
    WillReturn "willreturn" WillReturn,
    MustProgress "mustprogress" MustProgress,
    Memory "memory" Memory(_),
    Returned "returned" Returned,
    Captures "captures" Captures(_),
    Access "access" Access(_),
    NonNull "nonnull" NonNull,
    Align "align" Align(_),
    Dereferenceable "dereferenceable" Dereferenceable(_) | DereferenceableOrNull(_),
    NoAlias "noalias" NoAlias,
    NoUndef "noundef" NoUndef,
    NoFloatClass "nofpclass" NoFloatClass(_),
    Range "range" Range(_),
    Values "values" Values(_),
    KnownBits "known-bits" KnownBits { .. },
    Congruence "congruence" Congruence { .. },
    Constant "constant" Constant(_) | FoldsTo(_),
    Objects "objects" Objects(_),
    Targets "targets" Targets(_),
    DeadStore "dead-store" DeadStore,
    HeapToStack "heap-to-stack" FitsOnStack(_),
    Relation "relation" Relation(_),
}

impl ClaimKind {
    /// The kind that has this [name](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// Whether it is about what happens at an instruction, and is no attribute and about no value.
    pub fn is_event(self) -> bool {
        use ClaimKind::*;
        match self {
            Liveness | UndefinedBehaviour | Targets | DeadStore | Relation => true,
            NoReturn | NoUnwind | NoSync | NoFree | NoRecurse | WillReturn | MustProgress
            | Memory | Returned | Captures | Access | NonNull | Align | Dereferenceable
            | NoAlias | NoUndef | NoFloatClass | Range | Values | KnownBits | Congruence
            | Constant | Objects | HeapToStack => false,
        }
    }
}
