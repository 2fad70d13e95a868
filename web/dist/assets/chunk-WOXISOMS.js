/*! Bundled libraries and their licences: /notices.txt */
import{ca as n}from"./chunk-RHGEKSN6.js";import{v as l}from"./chunk-6SUCVZRT.js";function e({ms:s}){return l("small",{class:"penalty",children:n.penalty(s/1e3,a=>l("i",{class:"spoken",children:a}))})}export{e as a};
