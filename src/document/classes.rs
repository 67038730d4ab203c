//! Where each class stands in the matrix. A source knows a class by its identity, so moving it loses nothing.

use std::rc::Rc;

use crate::model::matrix::{ClassId, Matrix};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Classes {
    /// The place of each identity. Merged classes share one, and a class that is left out or absent has none.
    places: Rc<[Option<u16>]>,
    /// What each identity was called when it came, or when it was merged.
    names: Rc<Vec<String>>,
    /// The classes that only other matrices of a comparison have, each with its place among all.
    absent: Rc<[(usize, Class)]>,
}

/// A name, and the identities that are merged under it.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Class {
    pub(crate) name: String,
    pub(crate) ids: Vec<ClassId>,
}

impl Classes {
    pub(crate) fn new(matrix: &Matrix) -> Self {
        Self {
            places: (0..matrix.size() as u16).map(Some).collect(),
            names: matrix.shared_classes(),
            absent: [].into(),
        }
    }

    pub(crate) fn places(&self) -> &[Option<u16>] {
        &self.places
    }

    pub(crate) fn place(&self, id: ClassId) -> Option<usize> {
        self.places.get(usize::from(id)).copied().flatten().map(usize::from)
    }

    pub(crate) fn id(&self, place: usize) -> ClassId {
        self.places.iter().position(|&known| known == Some(place as u16)).unwrap_or(0) as ClassId
    }

    /// Of each identity.
    pub(crate) fn names(&self) -> &[String] {
        &self.names
    }

    /// The identities at each of the places.
    pub(super) fn by_place(&self, size: usize) -> Vec<Vec<ClassId>> {
        let mut ids = vec![Vec::new(); size];
        for (id, place) in self.places.iter().enumerate() {
            place.inspect(|&place| ids[usize::from(place)].push(id as ClassId));
        }
        ids
    }

    /// The classes of `matrix`, with the absent ones among them.
    pub(crate) fn all(&self, matrix: &Matrix) -> Vec<Class> {
        let class = |(name, ids): (&String, _)| Class { name: name.clone(), ids };
        let mut all: Vec<Class> = matrix.classes().iter().zip(self.by_place(matrix.size())).map(class).collect();
        for (place, class) in self.absent.iter() {
            all.insert(all.len().min(*place), class.clone());
        }
        all
    }

    /// From the name of each identity and all the classes. Those that are not shown are absent.
    pub(crate) fn from_list(names: Vec<String>, all: &[Class], is_shown: &dyn Fn(&Class) -> bool) -> Self {
        let (mut places, mut absent) = (vec![None; names.len()], Vec::new());
        for (index, class) in all.iter().enumerate() {
            if is_shown(class) {
                class.ids.iter().for_each(|&id| places[usize::from(id)] = Some((index - absent.len()) as u16));
            } else {
                absent.push((index, class.clone()));
            }
        }
        Self { places: places.into(), names: names.into(), absent: absent.into() }
    }

    /// `moves` gives the new place for each old one.
    pub(crate) fn moved(&self, moves: &[Option<usize>]) -> Self {
        let places = self.places.iter().map(|&place| Some(moves[usize::from(place?)]? as u16)).collect();
        Self { places, ..self.clone() }
    }

    /// The others move aside. None once the identities have run out.
    pub(super) fn with_new(&self, place: usize, name: &str, moves: &[Option<usize>]) -> Option<Self> {
        ClassId::try_from(self.places.len()).ok()?;
        let places = self.moved(moves).places.iter().copied().chain([Some(place as u16)]).collect();
        Some(Self { places, names: Rc::new([&self.names[..], &[name.into()]].concat()), absent: self.absent.clone() })
    }

    /// Before a merge, so that each part goes on under the name that it has now.
    pub(super) fn remember_names(&mut self, matrix: &Matrix) {
        for (ids, name) in self.by_place(matrix.size()).iter().zip(matrix.classes()) {
            if let [only] = ids[..] {
                Rc::make_mut(&mut self.names)[usize::from(only)].clone_from(name);
            }
        }
    }

    pub(super) fn has_absent(&self) -> bool {
        !self.absent.is_empty()
    }

    /// A class that is given the name of an absent one is that class.
    pub(super) fn join_absent(&mut self, place: usize, name: &str) {
        let Some((_, class)) = self.absent.iter().find(|(_, class)| class.name == name) else { return };
        class.ids.iter().for_each(|&id| Rc::make_mut(&mut self.places)[usize::from(id)] = Some(place as u16));
        self.absent = self.absent.iter().filter(|(_, class)| class.name != name).cloned().collect();
    }

    /// The names of the classes that the user has left out.
    pub(crate) fn left_out(&self) -> Vec<&str> {
        let is_absent = |id: ClassId| self.absent.iter().any(|(_, class)| class.ids.contains(&id));
        let is_left_out =
            |&(id, name): &(usize, &String)| self.places[id].is_none() && !name.is_empty() && !is_absent(id as ClassId);
        self.names.iter().enumerate().filter(is_left_out).map(|(_, name)| name.as_str()).collect()
    }

    /// Their names go too, or a later paste would take them for classes that the user left out.
    pub(crate) fn forget_absent(&mut self) {
        for &id in self.absent.iter().flat_map(|(_, class)| &class.ids) {
            Rc::make_mut(&mut self.names)[usize::from(id)].clear();
        }
        self.absent = [].into();
    }
}
