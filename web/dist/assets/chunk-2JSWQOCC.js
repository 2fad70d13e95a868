/*! Bundled libraries and their licences: /notices.txt */
import{a as r}from"./chunk-BMYNQZTQ.js";import{ra as l}from"./chunk-O3P6J5IX.js";import{c as t,v as a}from"./chunk-ME6UHDWX.js";function o({of:m}){return a(t,{children:[m.tag&&a("small",{class:"name-tag",translate:!1,children:` ${m.tag}`}),r(m)&&a("small",{class:"program",children:l.bot})]})}export{o as a};
