//! Checking that a dialogue always has something to say, and that all it names exists.

use model::{
    command::{Command, CrewCommand, Template, WorldCommand},
    content::{Branch, Content, Dialogue, Facts, Key},
    reach::Consignment,
    value::folded,
};

use crate::interiors::check_stores;

pub fn check_dialogue(content: &Content, key: Key<Dialogue>) -> Result<(), String> {
    let dialogue = &content.dialogues[key];
    let base = dialogue.extends.as_ref().map(|id| content.dialogues.find("dialogue", id)).transpose()?;
    if base.is_some_and(|base| content.dialogues[base].extends.is_some()) {
        return Err("extends must name a dialogue that extends no other".into());
    }
    content.node(key, Dialogue::START)?;
    dialogue.nodes.iter().try_for_each(|(name, branches)| {
        let checked = match branches.last() {
            Some(Branch { when: None, .. }) => {
                branches.iter().try_for_each(|branch| check_branch(content, key, branch))
            }
            _ => Err("its last branch must have no when, so that there is always something to say".into()),
        };
        checked.map_err(|cause| format!("node {name}: {cause}"))
    })
}

fn check_branch(content: &Content, dialogue: Key<Dialogue>, branch: &Branch) -> Result<(), String> {
    let replies = || branch.choices.iter();
    let mut nodes = replies().map(|reply| &reply.goto).chain([&branch.otherwise, &branch.choices_from]).flatten();
    nodes.try_for_each(|node| content.node(dialogue, node).map(drop))?;
    let mut facts = replies().map(|reply| &reply.when).chain([&branch.when]).flatten().map(|facts| &**facts);
    facts.try_for_each(|Facts { we_have, they_have, .. }| {
        [we_have, they_have].into_iter().try_for_each(|stores| check_stores(content, stores))
    })?;
    let mut commands = replies().flat_map(|reply| &reply.commands).chain(&branch.commands);
    commands.try_for_each(|command| check_command(content, command))
}

fn check_command(content: &Content, command: &Template) -> Result<(), String> {
    match command.fill(&())? {
        Command::Crew { command: CrewCommand::Radio(_), .. } => Err("a dialogue cannot work the radio".into()),
        Command::World(WorldCommand::GiveDocument { picture: Some(picture), .. }) => {
            content.pictures.find("picture", &picture).map(drop)
        }
        Command::World(WorldCommand::TransferCargo(transfer)) => {
            let loads = transfer.goods.keys().chain(transfer.in_return.keys());
            let mut goods =
                loads.filter(|load| ![Consignment::CREW, Consignment::PASSENGERS].contains(&&*folded(load)));
            goods.try_for_each(|good| content.goods.find("good", good).map(drop))
        }
        _ => Ok(()),
    }
}
