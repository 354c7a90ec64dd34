<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE refentry PUBLIC "-//OASIS//DTD DocBook XML V4.5//EN" "http://www.oasis-open.org/docbook/xml/4.5/docbookx.dtd" [
  <!ENTITY product "Loom">
]>
<refentry id="lmWeave">
  <refentryinfo><copyright><year>2024</year><holder>The &product; authors</holder></copyright></refentryinfo>
  <refmeta><refentrytitle>lmWeave</refentrytitle><manvolnum>3</manvolnum></refmeta>
  <refnamediv><refname>lmWeave</refname><refpurpose>weave rows of cloth</refpurpose></refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef>int <function>lmWeave</function></funcdef>
        <paramdef>lm_loom <parameter>loom</parameter></paramdef>
        <paramdef>int <parameter>rows</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 id="parameters"><title>Parameters</title>
    <variablelist>
      <varlistentry><term><parameter>loom</parameter></term><listitem><para>A threaded loom.</para></listitem></varlistentry>
      <varlistentry><term><parameter>rows</parameter></term><listitem><para>How many rows to add.</para></listitem></varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 id="description"><title>Description</title>
    <para>&product; passes the shuttle <parameter>rows</parameter> times &mdash; <emphasis>always</emphasis> from the left.</para>
  </refsect1>
  <refsect1 id="errors"><title>Errors</title>
    <itemizedlist>
      <listitem><para><errorname>LM_INVALID_LOOM</errorname> if <parameter>loom</parameter> has no thread.</para></listitem>
    </itemizedlist>
  </refsect1>
  <refsect1 id="seealso"><title>See Also</title>
    <para><citerefentry><refentrytitle>lmUnpick</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
