/*! Bundled libraries and their licences: /notices.txt */
import{Z as i}from"./chunk-FFQRH7KO.js";import{v as r}from"./chunk-75JDV36L.js";var t=i(({kind:e})=>r("figure",{class:"rule",children:[r("div",{children:e.rule.picture()}),r("figcaption",{children:[r("strong",{children:[e.rule.name,"."]})," ",e.rule.text]})]}));export{t as a};
