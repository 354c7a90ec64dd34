<?xml version="1.0" encoding="UTF-8"?>
<para xmlns="http://docbook.org/ns/docbook">
  <type>sgentype</type> is the scalar type of one component of <type>gentype</type>.</para>
