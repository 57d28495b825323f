<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>AuditWords</name>
    <message numerus="yes">
        <source>in %Ln folder(s), from the root down</source>
        <translation>
            <numerusform>in %Ln folder, from the root down</numerusform>
            <numerusform>in %Ln folders, from the root down</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), such as %1</source>
        <translation>
            <numerusform>in %Ln folder, such as %1</numerusform>
            <numerusform>in %Ln folders, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln more</source>
        <translation>
            <numerusform>%1 and %Ln more</numerusform>
            <numerusform>%1 and %Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln note(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln accepted</source>
        <translation>
            <numerusform>%Ln accepted</numerusform>
            <numerusform>%Ln accepted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction file(s)</source>
        <translation>
            <numerusform>%Ln instruction file</numerusform>
            <numerusform>%Ln instruction files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation>
            <numerusform>%Ln folder</numerusform>
            <numerusform>%Ln folders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is sent in %Ln folder(s).</source>
        <translation>
            <numerusform>It is sent in %Ln folder.</numerusform>
            <numerusform>It is sent in %Ln folders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some or all of it is lost in %Ln folder(s).</source>
        <translation>
            <numerusform>Some or all of it is lost in %Ln folder.</numerusform>
            <numerusform>Some or all of it is lost in %Ln folders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln folder(s), from the audited one down</source>
        <translation>
            <numerusform>in %Ln folder, from the audited one down</numerusform>
            <numerusform>in %Ln folders, from the audited one down</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message numerus="yes">
        <source>Give --agent %n time(s), with one of: %1.</source>
        <translation>
            <numerusform>Give --agent once, with one of: %1.</numerusform>
            <numerusform>Give --agent %n times, with one of: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message numerus="yes">
        <source>%n agent(s)</source>
        <translation>
            <numerusform>%n agent</numerusform>
            <numerusform>%n agents</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Diff</name>
    <message numerus="yes">
        <source>they share %n file(s)</source>
        <translation>
            <numerusform>they share %n file</numerusform>
            <numerusform>they share %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n file(s)</source>
        <translation>
            <numerusform>%1 loses %n file</numerusform>
            <numerusform>%1 loses %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n file(s)</source>
        <translation>
            <numerusform>%1 gains %n file</numerusform>
            <numerusform>%1 gains %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 alone reads %n</source>
        <comment>a number of files</comment>
        <translation>
            <numerusform>%1 alone reads %n</numerusform>
            <numerusform>%1 alone reads %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln identical line(s)</source>
        <translation>
            <numerusform>%Ln identical line</numerusform>
            <numerusform>%Ln identical lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the text of %n file(s) differs</source>
        <translation>
            <numerusform>the text of %n file differs</numerusform>
            <numerusform>the text of %n files differs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>sent %n time(s)</source>
        <translation>
            <numerusform>sent %n time</numerusform>
            <numerusform>sent %n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExtraWords</name>
    <message numerus="yes">
        <source>%n skill(s)</source>
        <translation>
            <numerusform>%n skill</numerusform>
            <numerusform>%n skills</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hook file(s)</source>
        <translation>
            <numerusform>%n hook file</numerusform>
            <numerusform>%n hook files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n MCP server(s)</source>
        <translation>
            <numerusform>%n MCP server</numerusform>
            <numerusform>%n MCP servers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GaugeText</name>
    <message numerus="yes">
        <source>%L1 byte(s)</source>
        <translation>
            <numerusform>%L1 byte</numerusform>
            <numerusform>%L1 bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 character(s)</source>
        <translation>
            <numerusform>%L1 character</numerusform>
            <numerusform>%L1 characters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %L1 token(s)</source>
        <translation>
            <numerusform>about %L1 token</numerusform>
            <numerusform>about %L1 tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PhraseText</name>
    <message numerus="yes">
        <source>In %Ln file(s):</source>
        <translation>
            <numerusform>In %Ln file:</numerusform>
            <numerusform>In %Ln files:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RepositoryTour</name>
    <message numerus="yes">
        <source>This is a clean clone of %1. At its root, there are instructions for %n agent(s). Each badge counts the files that an agent gets.</source>
        <translation>
            <numerusform>This is a clean clone of %1. At its root, there are instructions for %n agent. Each badge counts the files that an agent gets.</numerusform>
            <numerusform>This is a clean clone of %1. At its root, there are instructions for %n agents. Each badge counts the files that an agent gets.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message numerus="yes">
        <source>⋯ %Ln more line(s)</source>
        <translation>
            <numerusform>⋯ %Ln more line</numerusform>
            <numerusform>⋯ %Ln more lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message numerus="yes">
        <source>%n file(s) may load later</source>
        <translation>
            <numerusform>%n file may load later</numerusform>
            <numerusform>%n files may load later</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s) behind this answer</source>
        <translation>
            <numerusform>%n setting behind this answer</numerusform>
            <numerusform>%n settings behind this answer</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%n file(s) whole</source>
        <translation>
            <numerusform>%n file whole</numerusform>
            <numerusform>%n files whole</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cut</source>
        <translation>
            <numerusform>%n cut</numerusform>
            <numerusform>%n cut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dropped</source>
        <translation>
            <numerusform>%n dropped</numerusform>
            <numerusform>%n dropped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n offered</source>
        <translation>
            <numerusform>%n offered</numerusform>
            <numerusform>%n offered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n for later</source>
        <translation>
            <numerusform>%n for later</numerusform>
            <numerusform>%n for later</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::FilesPanel</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln file(s)</source>
        <translation>
            <numerusform>%L1 of %Ln file</numerusform>
            <numerusform>%L1 of %Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::StatusLine</name>
    <message numerus="yes">
        <source>Scanning: %Ln folder(s) so far</source>
        <translation>
            <numerusform>Scanning: %Ln folder so far</numerusform>
            <numerusform>Scanning: %Ln folders so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s)</source>
        <translation>
            <numerusform>%Ln folder</numerusform>
            <numerusform>%Ln folders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln instruction file(s)</source>
        <translation>
            <numerusform>%Ln instruction file</numerusform>
            <numerusform>%Ln instruction files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln finding(s)</source>
        <translation>
            <numerusform>%Ln finding</numerusform>
            <numerusform>%Ln findings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln folder(s) cannot be read</source>
        <translation>
            <numerusform>%Ln folder cannot be read</numerusform>
            <numerusform>%Ln folders cannot be read</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::TreeDelegate</name>
    <message numerus="yes">
        <source>%Ln below</source>
        <translation>
            <numerusform>%Ln below</numerusform>
            <numerusform>%Ln below</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %Ln file(s)</source>
        <translation>
            <numerusform>in %Ln file</numerusform>
            <numerusform>in %Ln files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::TreeModel</name>
    <message numerus="yes">
        <source>%n cause(s) of lost text below.</source>
        <translation>
            <numerusform>%n cause of lost text below.</numerusform>
            <numerusform>%n causes of lost text below.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %2 gets %n file(s): %3.</source>
        <translation>
            <numerusform>%1 in %2 gets %n file: %3.</numerusform>
            <numerusform>%1 in %2 gets %n files: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The phrase is in %n file(s) below.</source>
        <translation>
            <numerusform>The phrase is in %n file below.</numerusform>
            <numerusform>The phrase is in %n files below.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>precedent::WhatIfBanner</name>
    <message numerus="yes">
        <source>%n more change(s)</source>
        <translation>
            <numerusform>%n more change</numerusform>
            <numerusform>%n more changes</numerusform>
        </translation>
    </message>
</context>
</TS>
