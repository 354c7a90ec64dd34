<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>sizeof</refentrytitle>
    <refmiscinfo class="manual">Language</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname role="keyword">sizeof</refname>
    <refname role="keyword">vec_step</refname>
    <refpurpose>Size of a type in bytes, or in components</refpurpose>
  </refnamediv>
  <refsect1 xml:id="description">
    <title>Description</title>
    <para>Both take a type or an expression, and are worked out at compile time.</para>
    <variablelist>
      <varlistentry>
        <term><code>sizeof</code></term>
        <listitem>
          <para>Gives the size in bytes as a <type>size_t</type>, padding included. For
            <type>bool</type>, images, samplers and events the answer depends on the device.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><code>vec_step</code></term>
        <listitem>
          <para>Gives the number of components that a built-in type occupies: 1 for a scalar, and 4
            for a three-component vector.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <warning>
      <para>Applied to a buffer argument, <code>sizeof</code> measures the pointer. A kernel cannot
        ask how long a buffer is, so pass the length separately.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="values">
    <title>Values</title>
    <informaltable>
      <tgroup cols="2">
        <thead>
          <row><entry>Expression</entry><entry>Value</entry></row>
        </thead>
        <tbody>
          <row><entry><code>sizeof(int4)</code></entry><entry>16</entry></row>
          <row><entry><code>sizeof(float3)</code></entry><entry>16</entry></row>
          <row><entry><code>vec_step(float)</code></entry><entry>1</entry></row>
          <row><entry><code>vec_step(float3)</code></entry><entry>4</entry></row>
          <row><entry><code>vec_step(uchar16)</code></entry><entry>16</entry></row>
        </tbody>
      </tgroup>
    </informaltable>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">typedef float8 Batch;

size_t first_element_of_batch(void)
{
    return get_global_id(0) * vec_step(Batch);
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>vectorDataTypes</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>operators</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
