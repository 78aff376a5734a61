//! Picks among the domains of an analysis by name.

use std::sync::Arc;

use tarski_ir::{FloatFormat, Type, TypeKind};

use crate::{Analysis, Error};

/// A domain, and how to switch it on.
#[derive(Clone)]
pub(crate) struct NamedDomain {
    name: &'static str,
    add: Arc<dyn Fn(Analysis) -> Analysis + Send + Sync>,
}

impl NamedDomain {
    pub fn new(
        name: &'static str,
        add: impl Fn(Analysis) -> Analysis + Send + Sync + 'static,
    ) -> Self {
        Self { name, add: Arc::new(add) }
    }
}

impl Analysis {
    /// The name of the built-in domain.
    pub const BUILT_IN: &str = "built-in";

    pub(crate) fn naming(mut self, domain: NamedDomain) -> Self {
        self.domains.retain(|known| known.name != domain.name);
        self.domains.push(domain);
        self
    }

    /// The names of the domains and oracles that run. The built-in one is first, unless others run
    /// [alone](Self::alone) in its place.
    #[doc(hidden)] // Not part of the API.
    pub fn domain_names(&self) -> Vec<&'static str> {
        let instances = &self.settings.instances;
        let factors = || instances.iter().flat_map(|instance| &instance.product.factors);
        let numbers = [Type::integer(32), Type::new(TypeKind::Float(FloatFormat::Double), None)];
        let is_replaced = instances[0].product.is_alone
            && factors().any(|factor| numbers.iter().any(|ty| factor.replaces(ty)));
        let oracles = self.settings.oracles.iter().map(|oracle| oracle.name());
        let oracles = oracles.chain(self.settings.program_oracles.iter().map(|it| it.name()));
        ((!is_replaced).then_some(Self::BUILT_IN).into_iter())
            .chain(factors().map(|factor| factor.name()))
            .chain(oracles.filter(|&name| self.domains.iter().any(|domain| domain.name == name)))
            .collect()
    }

    /// Runs only these domains and oracles beside the built-in one, each in the way that it was added.
    ///
    /// The others can be picked again later. `float-intervals` can always be picked, and
    /// [`BUILT_IN`](Self::BUILT_IN) adds nothing.
    pub fn domains(
        mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        let known = self.domains.clone();
        let kinds = self.kinds();
        self.settings.instances.truncate(1);
        self.settings.instances[0].product.factors.clear();
        self.settings.oracles.retain(|oracle| known.iter().all(|it| it.name != oracle.name()));
        self.settings.program_oracles.clear();
        for name in names.into_iter().filter(|name| name.as_ref() != Self::BUILT_IN) {
            let Some(domain) = known.iter().find(|domain| domain.name == name.as_ref()) else {
                let known = known.iter().map(|domain| domain.name);
                let known = [Self::BUILT_IN].into_iter().chain(known).collect();
                return Err(Error::UnknownDomain { name: name.as_ref().into(), known });
            };
            self = (domain.add)(self);
        }
        // A kind that went with its domain is no mistake of the user's.
        let left = self.kinds();
        if let Some(only) = &mut self.only {
            only.retain(|kind| left.contains(&&**kind) || !kinds.contains(&&**kind));
        }
        Ok(self)
    }

    /// Puts the domains of [`with_values`](Self::with_values) into the product, for a run that
    /// only measures them.
    pub(crate) fn with_all_in_product(mut self) -> Self {
        let apart = self.settings.instances.split_off(1);
        apart
            .into_iter()
            .flat_map(|instance| instance.product.factors)
            .fold(self, Self::with_factor)
    }
}
