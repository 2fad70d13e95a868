/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-XOSTIPUF.js";import{Xa as r}from"./chunk-S6XNWB76.js";import{c as t,v as a}from"./chunk-RBGIQCBZ.js";function o({of:m}){return a(t,{children:[m.tag&&a("small",{class:"name-tag",translate:!1,children:` ${m.tag}`}),l(m)&&a("small",{class:"program",children:r.bot})]})}export{o as a};
