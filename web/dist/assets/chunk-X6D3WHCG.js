/*! Bundled libraries and their licences: /notices.txt */
import{a as r}from"./chunk-SDY4YYYI.js";import{va as l}from"./chunk-P6WOYZYH.js";import{c as t,v as a}from"./chunk-RBGIQCBZ.js";function o({of:m}){return a(t,{children:[m.tag&&a("small",{class:"name-tag",translate:!1,children:` ${m.tag}`}),r(m)&&a("small",{class:"program",children:l.bot})]})}export{o as a};
