//! The serialised forms. Numbers are decimal strings, since many readers of JSON round large ones.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Comparison, Constraint, Linear, Var};

#[derive(Serialize, Deserialize)]
struct Sum {
    terms: Vec<(Var, String)>,
    constant: String,
}

impl Serialize for Linear {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let terms = self.terms().iter().map(|(var, factor)| (*var, factor.to_string())).collect();
        Sum { terms, constant: self.constant().to_string() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Linear {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = |text: &str| {
            let cause = |_| D::Error::custom(format!("{text:?} is not an integer of 128 bits"));
            text.parse::<i128>().map_err(cause)
        };
        let sum = Sum::deserialize(deserializer)?;
        let terms = sum.terms.iter().map(|(var, factor)| Ok((*var, number(factor)?)));
        Self::new(terms.collect::<Result<Vec<_>, D::Error>>()?, number(&sum.constant)?)
            .ok_or_else(|| D::Error::custom("a variable's coefficients add up to over 128 bits"))
    }
}

#[derive(Serialize, Deserialize)]
struct Compared {
    expression: Linear,
    comparison: Comparison,
}

impl Serialize for Constraint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let expression = self.expression().clone();
        Compared { expression, comparison: self.comparison() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Constraint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Compared { expression, comparison } = Compared::deserialize(deserializer)?;
        Ok(Self::new(expression, comparison))
    }
}
