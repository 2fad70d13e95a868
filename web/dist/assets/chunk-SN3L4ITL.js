/*! Bundled libraries and their licences: /notices.txt */
import{za as l}from"./chunk-Y6XUQBWG.js";import{v as o}from"./chunk-3ZZ2QAFO.js";var n=["localhost","127.0.0.1","[::1]"];function c(){return n.includes(location.hostname)?o("p",{class:"note",children:l.localLinkOnly}):null}export{c as a};
