/*! Bundled libraries and their licences: /notices.txt */
import{a as r}from"./chunk-C2244KQJ.js";import{ra as l}from"./chunk-ONGI7JHE.js";import{c as t,v as a}from"./chunk-IWUX42UM.js";function o({of:m}){return a(t,{children:[m.tag&&a("small",{class:"name-tag",translate:!1,children:` ${m.tag}`}),r(m)&&a("small",{class:"program",children:l.bot})]})}export{o as a};
