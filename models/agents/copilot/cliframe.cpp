#include "models/agents/copilot/cliframe.h"

#include "models/formats/strings.h"

#include <utility>

namespace precedent::copilot {
namespace {

Text row(const Node *file, std::string_view first, std::string_view path, std::string_view description)
{
    const auto cell = [](std::string_view text) {
        return replaceAll(replaceAll(replaceAll(text, "\\", "\\\\"), "|", "\\|"), "\n", " ");
    };
    return Text::quoting(file, concat("\n| ", cell(first), " | '", cell(path), "' | ", cell(description), " |"));
}

} // namespace

Text &StartBlock::nextPart()
{
    return std::exchange(m_hasParts, true) ? m_text << "\n\n" : m_text;
}

void StartBlock::addMainFile(const Text &text)
{
    nextPart() << "<custom_instruction>\n" << text << "\n</custom_instruction>";
}

void StartBlock::addRule(const Text &text)
{
    nextPart() << text;
}

void StartBlock::addPointer(const Node *file, std::string_view folder)
{
    m_pointers << row(file, concat(folder, "/"), concat(folder, "/AGENTS.md"),
                      concat("Agent instructions for ", folder, "/**/*"));
}

void StartBlock::addScopedRule(const Node *file, std::string_view patterns, std::string_view label,
                               std::string_view description)
{
    m_scopedRules << row(file, patterns, label, description);
}

Text StartBlock::finish() &&
{
    if (!m_pointers.empty())
        nextPart() << "| Directory | File Path | Description |\n| --------- | --------- | ----------- |" << m_pointers;
    if (!m_scopedRules.empty())
        nextPart() << "| Pattern | File Path | Description |\n| ------- | --------- | ----------- |" << m_scopedRules;
    // Line ends at the very end cannot be told from those before the next section of the message.
    return m_text.slice({0, m_text.str().find_last_not_of('\n') + 1});
}

Text reminder(std::string_view label, const Text &text)
{
    Text framed = concat("\n<system_reminder>\nCustom instructions from ", xmlEscaped(label),
                         ". Apply these to any code you write here:\n\n");
    return framed << text << "\n</system_reminder>";
}

} // namespace precedent::copilot
