<?xml version="1.0" encoding="UTF-8"?>
<refentry xmlns="http://docbook.org/ns/docbook" version="5.0">
  <refmeta>
    <refentrytitle>get_group_id</refentrytitle>
    <refmiscinfo class="manual">Work-item functions</refmiscinfo>
  </refmeta>
  <refnamediv>
    <refname>get_group_id</refname>
    <refname>get_num_groups</refname>
    <refpurpose>Which work-group a work-item belongs to</refpurpose>
  </refnamediv>
  <refsynopsisdiv>
    <funcsynopsis>
      <funcprototype>
        <funcdef><type>size_t</type> <function>get_group_id</function></funcdef>
        <paramdef><type>uint</type> <parameter>dimindx</parameter></paramdef>
      </funcprototype>
      <funcprototype>
        <funcdef><type>size_t</type> <function>get_num_groups</function></funcdef>
        <paramdef><type>uint</type> <parameter>dimindx</parameter></paramdef>
      </funcprototype>
    </funcsynopsis>
  </refsynopsisdiv>
  <refsect1 xml:id="parameters">
    <title>Parameters</title>
    <variablelist>
      <varlistentry>
        <term><parameter>dimindx</parameter></term>
        <listitem>
          <para>A dimension: 0, 1 or 2. For one that the launch does not use, the count is 1 and the
            ID is 0.</para>
        </listitem>
      </varlistentry>
    </variablelist>
  </refsect1>
  <refsect1 xml:id="description">
    <title>Description</title>
    <variablelist>
      <varlistentry>
        <term><function>get_group_id</function></term>
        <listitem>
          <para>Returns the index of this work-group, counted from 0 whatever the global offset. It
            corresponds to CUDA's <code>blockIdx</code>.</para>
        </listitem>
      </varlistentry>
      <varlistentry>
        <term><function>get_num_groups</function></term>
        <listitem>
          <para>Returns how many work-groups there are along one dimension: the global size over the
            local size. It corresponds to CUDA's <code>gridDim</code>.</para>
        </listitem>
      </varlistentry>
    </variablelist>
    <warning>
      <para>Groups run in any order, and need not run at the same time. A group that waits for
        another can wait for ever.</para>
    </warning>
  </refsect1>
  <refsect1 xml:id="example">
    <title>Example</title>
    <programlisting language="opencl">// Each work-group clears whole rows.
__kernel void clear_rows(__global float *matrix, uint rows, uint columns)
{
    for (size_t row = get_group_id(0); row &lt; rows; row += get_num_groups(0))
        for (size_t column = get_local_id(0); column &lt; columns; column += get_local_size(0))
            matrix[row * columns + column] = 0.0f;
}</programlisting>
  </refsect1>
  <refsect1 xml:id="see-also">
    <title>See also</title>
    <para><citerefentry><refentrytitle>get_global_id</refentrytitle></citerefentry>,
      <citerefentry><refentrytitle>get_local_id</refentrytitle></citerefentry></para>
  </refsect1>
</refentry>
