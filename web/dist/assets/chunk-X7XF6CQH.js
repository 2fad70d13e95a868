/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-EQUZN75X.js";import{Ta as r}from"./chunk-7C2MDOGV.js";import{c as t,v as a}from"./chunk-IWUX42UM.js";function o({of:m}){return a(t,{children:[m.tag&&a("small",{class:"name-tag",translate:!1,children:` ${m.tag}`}),l(m)&&a("small",{class:"program",children:r.bot})]})}export{o as a};
