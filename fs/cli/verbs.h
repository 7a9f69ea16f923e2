#pragma once

#include <memory>
#include <string>

#include "fs/cli/arguments.h"
#include "fs/source/game_source.h"
#include "fs/tree/session.h"

// Each verb gets its operands without its own name, and returns the exit status.
namespace wastefs::cli {

int Mount(const Arguments& arguments);
int Get(const Arguments& arguments);
int List(const Arguments& arguments);
int Explain(const Arguments& arguments);
int Search(const Arguments& arguments);
int Dump(const Arguments& arguments);
int Check(const Arguments& arguments);
int Set(const Arguments& arguments);
int Apply(const Arguments& arguments);
int EditInEditor(const Arguments& arguments);
int ResetMaps(const Arguments& arguments);
int Upgrade(const Arguments& arguments);
int Log(const Arguments& arguments);
int Undo(const Arguments& arguments);
int Diff(const Arguments& arguments);
int Watch(const Arguments& arguments);
int Find(const Arguments& arguments);

// The source that an operand names, with progress on a terminal.
std::unique_ptr<GameSource> OpenSource(const Arguments& arguments, std::size_t operand = 0,
                                       store::Access reading = store::Access::kRead);
// Its sheets are stamped.
tree::Session SessionOn(std::unique_ptr<GameSource> source);
tree::Session OpenSession(const Arguments& arguments, std::size_t operand = 0);
// Its edits print what they change, on a terminal or with --dry-run.
tree::Session OpenSessionToEdit(const Arguments& arguments);
tree::EditMode ModeOfEdit(const Arguments& arguments);

// From a file, or "-". `name` is what errors call it.
std::string ReadSheet(const std::string& path, const std::string& name);

}  // namespace wastefs::cli
