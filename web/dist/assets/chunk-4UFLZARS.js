/*! Bundled libraries and their licences: /notices.txt */
import{$ as n}from"./chunk-WI663TAZ.js";import{u as l}from"./chunk-GUKMOQCC.js";function e({ms:s}){return l("small",{class:"penalty",children:n.penalty(s/1e3,a=>l("i",{class:"spoken",children:a}))})}export{e as a};
