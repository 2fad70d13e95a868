/*! Bundled libraries and their licences: /notices.txt */
import{a as l}from"./chunk-PXJFLL35.js";import{Wa as r}from"./chunk-X7753W33.js";import{c as t,v as a}from"./chunk-H3XY2LRS.js";function o({of:m}){return a(t,{children:[m.tag&&a("small",{class:"name-tag",translate:!1,children:` ${m.tag}`}),l(m)&&a("small",{class:"program",children:r.bot})]})}export{o as a};
