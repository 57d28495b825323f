<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>precedent</id>
  <name>Precedent</name>
  <summary>See which instructions each coding agent gets</summary>
  <description>
    <p>
      Coding agents read instruction files such as AGENTS.md and CLAUDE.md, each by rules of its own. For any folder of
      a repository, Precedent shows the text that each agent gets, what it loses, and why.
    </p>
    <p>
      It compares two agents and audits a whole repository, in a window or on the command line. It does not write into
      the repository, runs nothing from it and uses no network.
    </p>
  </description>
  <launchable type="desktop-id">precedent.desktop</launchable>
  <provides>
    <binary>precedent</binary>
    <mediatype>inode/directory</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
