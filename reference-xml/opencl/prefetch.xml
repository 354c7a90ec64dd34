<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0"
          xmlns:xi="http://www.w3.org/2001/XInclude">
  <refmeta>
    <refentrytitle>prefetch</refentrytitle>
    <refmiscinfo class="manual">Synchronisation and async copies</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>prefetch</refname>
    <refpurpose>Hint that global memory will be read soon</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>void</type> <function>prefetch</function></funcdef>
        <paramdef>const __global <type>gentype</type> *<parameter>p</parameter></paramdef>
        <paramdef><type>size_t</type> <parameter>num_gentypes</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>p</parameter></term>
        <listitem>
          <para>The first element wanted.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><parameter>num_gentypes</parameter></term>
        <listitem>
          <para>How many elements, not bytes.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Asks the device to bring the elements into its cache. Each work-item may ask for something
      different, and there is nothing to wait for.</para>
    <xi:include href="include/gentype-all.xml"/>
    <note>
      <para>It never changes a result, and many devices ignore it. Keep it only if a measurement
        shows a gain.</para>
    </note>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">float gather_sum(__global const float *values, __global const uint *indices, uint count)
{
    float total = 0.0f;
    for (uint i = 0; i &lt; count; i++) {
        if (i + 8 &lt; count)
            prefetch(values + indices[i + 8], 1);
        total += values[indices[i]];
    }
    return total;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>async_work_group_copy</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>global</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
